package lab;

/** Something wrong with the content. The message names it. */
final class Problem extends Exception {
    Problem(String message) {
        super(message);
    }
}
