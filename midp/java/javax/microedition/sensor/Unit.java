package javax.microedition.sensor;

import java.util.Hashtable;

public class Unit {
    private static final Hashtable BY_SYMBOL = new Hashtable();

    private final String symbol;

    private Unit(String symbol) {
        this.symbol = symbol;
    }

    public static Unit getUnit(String symbol) {
        synchronized (BY_SYMBOL) {
            if (!BY_SYMBOL.containsKey(symbol)) {
                BY_SYMBOL.put(symbol, new Unit(symbol));
            }
            return (Unit) BY_SYMBOL.get(symbol);
        }
    }

    public String toString() {
        return symbol;
    }
}
