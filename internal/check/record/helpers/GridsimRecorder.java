/** Records a Java solution, at whose end it is put: so it imports nothing. See recording.go for the form. */
final class GridsimRecorder {
    private static final boolean IS_GLIMPSE = new java.io.File("gridsim.glimpse").exists();
    private static final int SHARE = IS_GLIMPSE ? 8 : 1, MOST_STEPS = 60_000 / SHARE, MOST_BYTES = (6 << 20) / SHARE;
    /** The search for a fix may ask for only the first steps of a run. */
    private static final int WANTED_STEPS = java.lang.Integer.getInteger("GRIDSIM_WANTED_STEPS", 0);
    private static final int PLAIN_LIST = 128, OTHER_LIST = 32, DEEPEST = 5, LONGEST_TEXT = 128;
    private static final long DEADLINE = java.lang.System.nanoTime() + 2_000_000_000L;
    private static final java.util.Map<java.lang.Object, java.lang.String> LAST = new java.util.HashMap<>();
    private static final java.util.Map<java.lang.Class<?>, java.lang.reflect.Field[]> FIELDS = new java.util.HashMap<>();
    private static java.io.OutputStream file;
    private static int steps, bytes;
    private static boolean cut;

    private GridsimRecorder() {}

    /** Takes each variable's number, then its value. */
    static void at(int point, java.lang.Object... variables) {
        if (cut) {
            return;
        }
        if (WANTED_STEPS > 0 && steps == WANTED_STEPS) {
            throw new java.lang.Error();
        }
        cut = ++steps > MOST_STEPS || bytes > MOST_BYTES || java.lang.System.nanoTime() > DEADLINE;
        java.lang.StringBuilder line = new java.lang.StringBuilder(cut ? "cut" : java.lang.Integer.toString(point));
        try {
            for (int i = 0; i < variables.length && !cut; i += 2) {
                java.lang.StringBuilder shown = new java.lang.StringBuilder();
                show(shown, variables[i + 1], 0);
                java.lang.String text = shown.toString();
                if (!text.isEmpty() && !text.equals(LAST.put(variables[i], text))) {
                    line.append('\t').append(variables[i]).append('=').append(text);
                }
            }
            if (file == null) {
                file = new java.io.FileOutputStream("gridsim.recording");
            }
            bytes += line.length();
            file.write(line.append('\n').toString().getBytes(java.nio.charset.StandardCharsets.UTF_8));
            if (cut && IS_GLIMPSE) {
                java.lang.Runtime.getRuntime().halt(0);
            }
        } catch (java.io.IOException | java.lang.ReflectiveOperationException | java.lang.RuntimeException e) {
            cut = true;
        }
    }

    private static void show(java.lang.StringBuilder out, java.lang.Object value, int depth) throws java.lang.ReflectiveOperationException {
        if (value instanceof java.lang.Number || value instanceof java.lang.Boolean) {
            out.append(value);
        } else if (value instanceof java.lang.CharSequence || value instanceof java.lang.Character) {
            java.lang.String text = value.toString().replace("\0", "");
            text = text.substring(0, java.lang.Math.min(text.length(), LONGEST_TEXT));
            out.append('\'').append(text.replace('\'', '?').replace('\t', '?').replace('\r', '?').replace('\n', '?')).append('\'');
        } else if (value == null || depth > DEEPEST) {
            return;
        } else if (value.getClass().isArray()) {
            boolean isPlain = depth == 0 && !value.getClass().getComponentType().isArray();
            int length = java.lang.Math.min(java.lang.reflect.Array.getLength(value), isPlain ? PLAIN_LIST : OTHER_LIST);
            out.append('[');
            for (int i = 0; i < length; i++) {
                if (value instanceof int[]) {
                    out.append(((int[]) value)[i]);
                } else {
                    show(out, java.lang.reflect.Array.get(value, i), depth + 1);
                }
                out.append(',');
            }
            shut(out, ']');
        } else if (value instanceof java.util.Collection) {
            showItems(out, (java.util.Collection<?>) value, depth);
        } else if (value instanceof java.util.Map) {
            showEntries(out, (java.util.Map<?, ?>) value, depth);
        } else if (value.getClass().getClassLoader() == GridsimRecorder.class.getClassLoader()) {
            showFields(out, value, depth);
        } else if (value.getClass().getName().equals("java.awt.Point")) {
            out.append("{x:").append(value.getClass().getField("x").get(value)).append(",y:").append(value.getClass().getField("y").get(value)).append('}');
        }
    }

    private static void showItems(java.lang.StringBuilder out, java.util.Collection<?> items, int depth) throws java.lang.ReflectiveOperationException {
        int left = depth == 0 ? PLAIN_LIST : OTHER_LIST;
        out.append('[');
        for (java.util.Iterator<?> each = items.iterator(); each.hasNext() && left > 0; left--) {
            show(out, each.next(), depth + 1);
            out.append(',');
        }
        shut(out, ']');
    }

    private static void showEntries(java.lang.StringBuilder out, java.util.Map<?, ?> map, int depth) throws java.lang.ReflectiveOperationException {
        int left = PLAIN_LIST;
        out.append('{');
        for (java.util.Map.Entry<?, ?> entry : map.entrySet()) {
            if (left-- == 0) {
                break;
            }
            show(out, entry.getKey(), depth + 1);
            show(out.append(':'), entry.getValue(), depth + 1);
            out.append(',');
        }
        shut(out, '}');
    }

    private static void showFields(java.lang.StringBuilder out, java.lang.Object value, int depth) throws java.lang.ReflectiveOperationException {
        java.lang.reflect.Field[] fields = FIELDS.get(value.getClass());
        if (fields == null) {
            fields = value.getClass().getDeclaredFields();
            java.lang.reflect.AccessibleObject.setAccessible(fields, true);
            FIELDS.put(value.getClass(), fields);
        }
        out.append('{');
        for (java.lang.reflect.Field field : fields) {
            if (!java.lang.reflect.Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                show(out.append(field.getName()).append(':'), field.get(value), depth + 2);
                out.append(',');
            }
        }
        shut(out, '}');
    }

    private static void shut(java.lang.StringBuilder out, char bracket) {
        if (out.charAt(out.length() - 1) == ',') {
            out.setLength(out.length() - 1);
        }
        out.append(bracket);
    }
}
