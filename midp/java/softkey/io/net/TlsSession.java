package softkey.io.net;

import javax.microedition.io.SecurityInfo;
import javax.microedition.pki.Certificate;

/** What libcurl tells of a secure connection and of the server's certificate, in MIDP's notation. */
final class TlsSession implements SecurityInfo, Certificate {
    private final Fields facts;

    TlsSession(String[] lines) {
        facts = new Fields(lines, 0);
    }

    public Certificate getServerCertificate() {
        return this;
    }

    public String getProtocolName() {
        return "TLS";
    }

    /** MIDP counts as the wire does: TLS 1.0 is 3.1. */
    public String getProtocolVersion() {
        String protocol = sessionPart(0);
        return "3." + (protocol.startsWith("TLSv1.") ? Character.digit(protocol.charAt(6), 10) + 1 : 1);
    }

    public String getCipherSuite() {
        return sessionPart(1);
    }

    public String getSubject() {
        return distinguishedName("Subject");
    }

    public String getIssuer() {
        return distinguishedName("Issuer");
    }

    public String getType() {
        return "X.509";
    }

    public String getVersion() {
        return String.valueOf(facts.number("Version", 2) + 1);
    }

    public String getSigAlgName() {
        return fact("Signature Algorithm");
    }

    public long getNotBefore() {
        return facts.date("Start date", 0);
    }

    public long getNotAfter() {
        return facts.date("Expire date", Long.MAX_VALUE);
    }

    public String getSerialNumber() {
        String digits = fact("Serial Number").toUpperCase();
        StringBuffer pairs = new StringBuffer();
        for (int i = 0; i + 2 <= digits.length(); i += 2) {
            pairs.append(i > 0 ? ":" : "").append(digits.substring(i, i + 2));
        }
        return pairs.toString();
    }

    private String fact(String name) {
        return facts.get(name) == null ? "" : facts.get(name);
    }

    private String sessionPart(int index) {
        String rest = fact("Session") + "//";
        for (int i = 0; i < index; i++) {
            rest = rest.substring(rest.indexOf('/') + 1);
        }
        return rest.substring(0, rest.indexOf('/')).trim();
    }

    private String distinguishedName(String name) {
        return replace(replace(fact(name), " = ", "="), ", ", ";");
    }

    private static String replace(String text, String from, String to) {
        StringBuffer result = new StringBuffer();
        int start = 0;
        for (int at = text.indexOf(from); at >= 0; at = text.indexOf(from, start)) {
            result.append(text.substring(start, at)).append(to);
            start = at + from.length();
        }
        return result.append(text.substring(start)).toString();
    }
}
