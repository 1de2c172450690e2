package com.siemens.mp.media.protocol;

/** Siemens named this class in Manager and never described it. It is taken to be the standard one. */
public abstract class DataSource extends javax.microedition.media.protocol.DataSource {
    public DataSource(String locator) {
        super(locator);
    }
}
