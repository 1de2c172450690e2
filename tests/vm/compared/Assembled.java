public final class Assembled {
    public static void main(String[] arguments) throws Exception {
        ((Runnable) Class.forName("RareOpcodes").newInstance()).run();
    }
}
