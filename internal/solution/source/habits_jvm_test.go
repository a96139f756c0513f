package source

import (
	"strings"
	"testing"

	"example.com/gridsim/internal/judge"
)

func TestOnlyWholeWordsNameAJavaClass(t *testing.T) {
	const text = `public class 풀이 { enum 풀이들 {}
static int subclass = 1, 내풀이 = 2;
static boolean b = 풀이.class instanceof Object;
static class Inner { public static void main(String[] a) { 풀이.풀이들 x; } } }`
	c := (&File{Language: Java, Path: "a.java"}).Adapt(text, judge.Terms{})
	want := strings.NewReplacer("내풀이", "내풀이", "풀이들", "Renamed0Class", "풀이", "Renamed1Class").Replace(text)
	if c.Text != want || c.MainClass != "Renamed1Class$Inner" || c.Name != "Renamed1Class.java" {
		t.Errorf("%s in %s:\n%s", c.MainClass, c.Name, c.Text)
	}
}

func TestANameThatEndsInMainIsNoMain(t *testing.T) {
	c := (&File{Language: Java, Path: "a.java"}).Adapt("class A { void remain() {} }", judge.Terms{})
	if len(c.Advice) != 1 || c.Advice[0].ID != "no-main" {
		t.Errorf("%+v", c.Advice)
	}
}
