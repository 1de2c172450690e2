package java.lang;

final class Oversleep {
    private Oversleep() {
    }

    static long of(long millis) {
        return millis + 7;
    }
}
