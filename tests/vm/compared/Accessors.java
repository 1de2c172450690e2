/** Methods that the interpreter runs without a frame once it has seen them, and some that only look like those. */
public final class Accessors {
    private int number = 7;
    private char[] letters = {'a', '\uffff'};

    int number() {
        return number;
    }

    int count() {
        return letters.length;
    }

    char letter(int index) {
        return letters[index];
    }

    char secondArgument(int ignored, int index) {
        return letters[index];
    }

    int notTheField(int argument, int spare) {
        spare = number;
        return argument;
    }

    char overwritesIndex(int index) {
        index = number;
        return (char) index;
    }

    public static void main(String[] arguments) {
        Accessors object = new Accessors();
        for (int index = -2; index < 4; index++) {
            object.number += index;
            Out.add(object.number() + object.count() * 100 + object.notTheField(index, 0) * 1000);
            Out.add((int) object.overwritesIndex(index));
            Out.add((int) object.secondArgument(0, 1));
            try {
                Out.add((int) object.letter(index));
                Out.add((int) "b".charAt(index));
            } catch (IndexOutOfBoundsException outside) {
                Out.add(outside instanceof ArrayIndexOutOfBoundsException);
            }
            Out.line("index " + index);
        }
        object.letters = null;
        for (int which = 0; which < 2; which++) {
            try {
                Out.add(which == 0 ? object.count() : object.letter(0));
            } catch (NullPointerException absent) {
                Out.line("no array");
            }
        }
    }
}
