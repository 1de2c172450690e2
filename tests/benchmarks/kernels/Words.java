import java.util.Hashtable;

/** Builds labels, looks them up, and wraps text. */
public class Words extends Kernel {
    private static final String TEXT = "The old mine lies to the north. Bring me ten crystals and the key is yours. ";

    long run() {
        Hashtable counts = new Hashtable();
        long sum = 0;
        for (int round = 0; round < 8000; round++) {
            int start = 0;
            for (int end = TEXT.indexOf(' '); end >= 0; end = TEXT.indexOf(' ', start)) {
                String word = TEXT.substring(start, end);
                String key = word + "_" + round % 20;
                Integer count = (Integer) counts.get(key);
                counts.put(key, new Integer(count == null ? 1 : count.intValue() + 1));
                for (int i = 0; i < word.length(); i++) {
                    sum += word.charAt(i) - ' ';
                }
                if (word.equals("key")) {
                    sum += key.hashCode();
                }
                start = end + 1;
            }
        }
        return sum + counts.size();
    }
}
