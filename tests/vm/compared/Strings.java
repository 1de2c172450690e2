public final class Strings extends Cases {
    private static final String[] TEXTS = {"", "a", "abcabc", "ABC", "bc", " \t padded\n", "\u00c0\u00e9\u00d7\u00f7",
            "\u041f\u0440\u0438\u0432\u0435\u0442 \u0401", "\u0141\u00f3d\u017a", "\u6100\u6200\u0000", "\u6261"};
    private static final int[] INDICES = {Integer.MIN_VALUE, -1, 0, 1, 3, 5, 6, 7, Integer.MAX_VALUE};

    public static void main(String[] arguments) {
        for (int i = 0; i < TEXTS.length; i++) {
            String a = TEXTS[i];
            Out.add(a.hashCode() + a.toUpperCase() + a.toLowerCase() + a.trim() + a.replace('a', '\u20ac'));
            Out.add(a.trim() == a && a.replace('z', 'y') == a && a.substring(0) == a && a.concat("") == a);
            Out.add(new String(a) != a&& new String(a.toCharArray()).intern() == a);
            for (int j = 0; j < TEXTS.length; j++) {
                String b = TEXTS[j];
                Out.add(a.compareTo(b));
                Out.add(a.indexOf(b));
                Out.add(a.equals(b) + "" + a.equalsIgnoreCase(b.toUpperCase()) + a.startsWith(b) + a.endsWith(b));
            }
            Out.line("text " + i);
        }
        for (int i = 0; i < INDICES.length; i++) {
            positions("abcabc", INDICES[i]);
        }
        longSearches();
        buffers();
        for (char c = 0; c < 0xaa; c++) {
            Out.add("" + Character.toUpperCase(c) + Character.toLowerCase(c) + Character.digit(c, 17));
            Out.add((Character.isDigit(c) ? 1 : 0) + (Character.isLowerCase(c) ? 2 : 0)
                    + (Character.isUpperCase(c) ? 4 : 0));
        }
        Out.line("characters");
        new Strings().print("case");
    }

    static void positions(String text, int at) {
        Out.add(text.indexOf('c', at) + " " + text.lastIndexOf('a', at) + " " + text.indexOf(0x10061, at));
        Out.add(text.indexOf("ab", at) + " " + text.indexOf("", at) + " " + text.startsWith("abc", at));
        for (int j = 0; j < INDICES.length; j++) {
            Out.add(text.regionMatches(true, at, "xABC", 1, INDICES[j]));
            try {
                Out.add(text.substring(at, INDICES[j]));
            } catch (StringIndexOutOfBoundsException e) {
                Out.add("!");
            }
            try {
                Out.add(new StringBuffer(text).delete(at, INDICES[j]));
            } catch (StringIndexOutOfBoundsException e) {
                Out.add("!");
            }
        }
        Out.line("position " + at);
    }

    /** A Fibonacci word overlaps itself in every way that a search could get wrong. */
    static void longSearches() {
        String word = "ab";
        for (int shorter = 1; word.length() < 600; shorter = word.length() - shorter) {
            word += word.substring(0, shorter);
        }
        for (int start = 0; start < 200; start += 7) {
            String part = word.substring(start, 2 * start + 30);
            Out.add(word.indexOf(part) + " " + word.indexOf(part, start + 1) + " " + word.indexOf(part + "b"));
        }
        Out.line("long searches");
    }

    static void buffers() {
        StringBuffer buffer = new StringBuffer(2);
        buffer.append(true).append('c').append(-1).append(1L << 40).append(0.5f).append(-2.5).append((String) null);
        buffer.append((Object) null).append(new char[] {'x', 'y'}).append(new char[] {'p', 'q', 'r'}, 1, 2);
        String snapshot = buffer.toString();
        buffer.insert(0, false).insert(1, 'C').insert(2, 7).insert(3, 8L).insert(4, 1f).insert(5, 2d);
        buffer.insert(6, (String) null).insert(buffer.length(), new Integer(9)).insert(7, new char[] {'!'});
        buffer.deleteCharAt(1).setCharAt(0, '\u4e2d');
        Out.add(snapshot + buffer.reverse() + buffer.charAt(3));
        buffer.setLength(2);
        buffer.setLength(4);
        Out.add(new String(buffer));
        StringBuffer growing = new StringBuffer("abc");
        Out.add(growing.capacity());
        growing.ensureCapacity(20);
        Out.add(growing.capacity());
        growing.ensureCapacity(100);
        Out.add(growing.capacity());
        Out.line("buffers");
    }

    protected Object run(int index) {
        char[] three = {'x', 'y', 'z'};
        StringBuffer buffer = new StringBuffer("abc");
        switch (index) {
        case 0:
            return ""
                    + "abc".charAt(3);
        case 1:
            return ""
                    + "abc".charAt(-1);
        case 2: return new String(three, 2, 2);
        case 3: return String.valueOf(three, 1, Integer.MAX_VALUE);
        case 4: return new String((char[]) null);
        case 5: return "abc".concat(null);
        case 6:
            return ""
                    + "abc".compareTo(null);
        case 7:
            return ""
                    + "abc".indexOf(null);
        case 8:
            return "abc".equals(null) + " "
                    + "abc".equalsIgnoreCase(null) + " "
                    + "abc".equals((Object) buffer);
        case 9: "abc".getChars(1, 3, three, 1); return new String(three);
        case 10: "abc".getChars(2, 1, three, 0); return "";
        case 11: buffer.getChars(1, 3, three, 0); return new String(three);
        case 12: return "" + buffer.charAt(3);
        case 13: return buffer.deleteCharAt(3);
        case 14: return buffer.insert(4, "x");
        case 15: buffer.setLength(-1); return "";
        case 16: buffer.setCharAt(3, 'x'); return "";
        case 17: return new StringBuffer(-1);
        case 18: return new StringBuffer(null);
        case 19: return buffer.append(null, -1, -1);
        default: return NO_MORE;
        }
    }
}
