package softkey.io.file;

import softkey.text.Encodings;

final class FileNames {
    private FileNames() {
    }

    /** A percent sign that starts no escape stands for itself. */
    static String unescape(String text) {
        byte[] bytes = Encodings.encode(Encodings.UTF_8, text);
        int length = 0;
        for (int i = 0; i < bytes.length; i++) {
            int escaped = bytes[i] == '%' && i + 2 < bytes.length ? hex(bytes[i + 1]) << 4 | hex(bytes[i + 2]) : -1;
            bytes[length++] = escaped < 0 ? bytes[i] : (byte) escaped;
            i += escaped < 0 ? 0 : 2;
        }
        return new String(Encodings.decode(Encodings.UTF_8, bytes, 0, length));
    }

    static String escape(String text) {
        byte[] bytes = Encodings.encode(Encodings.UTF_8, text);
        StringBuffer escaped = new StringBuffer();
        for (int i = 0; i < bytes.length; i++) {
            char next = (char) (bytes[i] & 0xff);
            if (Character.digit(next, 36) >= 0 || "/:@&=+$,;-_.!~*'()".indexOf(next) >= 0) {
                escaped.append(next);
            } else {
                escaped.append('%').append(Integer.toHexString(0x100 | next).substring(1).toUpperCase());
            }
        }
        return escaped.toString();
    }

    static String withoutFinalSlash(String name) {
        return name.endsWith("/") ? name.substring(0, name.length() - 1) : name;
    }

    /** An asterisk in the pattern stands for any run of characters. */
    static boolean matches(String pattern, String name) {
        int star = pattern.indexOf('*');
        if (star < 0) {
            return name.equals(pattern);
        }
        if (!name.startsWith(pattern.substring(0, star))) {
            return false;
        }
        int matched = star;
        for (int next = pattern.indexOf('*', star + 1); next >= 0; next = pattern.indexOf('*', star + 1)) {
            int found = name.indexOf(pattern.substring(star + 1, next), matched);
            if (found < 0) {
                return false;
            }
            matched = found + next - star - 1;
            star = next;
        }
        return name.substring(matched).endsWith(pattern.substring(star + 1));
    }

    private static int hex(byte digit) {
        return Character.digit((char) digit, 16);
    }
}
