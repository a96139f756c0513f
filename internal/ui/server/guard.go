package server

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"example.com/gridsim/internal/lang"
)

// guarded refuses what another site could send through the user's browser: by
// a request of its own (Origin), or by pointing its name at loopback (Host).
func guarded(port int, next http.Handler) http.Handler {
	hosts := []string{"127.0.0.1:" + strconv.Itoa(port), "localhost:" + strconv.Itoa(port)}
	if port == 80 { // browsers leave this one out
		hosts = append(hosts, "127.0.0.1", "localhost")
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		host, origins := strings.ToLower(r.Host), r.Header.Values("Origin")
		if !slices.Contains(hosts, host) || len(origins) > 0 && !slices.Equal(origins, []string{"http://" + host}) {
			reply(w, http.StatusForbidden, refusal{Text: lang.F("gridsim answers only its own page, at http://%s/",
				"gridsim은 http://%s/ 에서 연 페이지의 요청만 받습니다", hosts[0])})
			return
		}
		next.ServeHTTP(w, r)
	})
}
