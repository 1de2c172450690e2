/** Runs a level script through one big switch. */
public class ScriptMachine extends Kernel {
    private final byte[] script = new byte[256];
    private final int[] variables = new int[16];
    private int counter;

    long run() {
        for (int i = 0; i < script.length; i++) {
            script[i] = (byte) random(128);
        }
        int value = 1;
        for (int step = 0; step < 5000000; step++) {
            int word = script[counter++ & 255];
            int operand = word & 15;
            switch (word >> 4) {
            case 0:
                value += variables[operand];
                break;
            case 1:
                variables[operand] = value;
                break;
            case 2:
                value = value * 31 + operand;
                break;
            case 3:
                value ^= value >>> 7;
                break;
            case 4:
                variables[operand]++;
                break;
            case 5:
                if (operand == 0 && value < 0) {
                    counter += 3;
                }
                break;
            case 6:
                value -= operand;
                break;
            default:
                value = -value;
            }
        }
        return value;
    }
}
