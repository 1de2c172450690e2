package javax.bluetooth;

import java.io.IOException;

public interface ServiceRecord {
    int NOAUTHENTICATE_NOENCRYPT = 0;
    int AUTHENTICATE_NOENCRYPT = 1;
    int AUTHENTICATE_ENCRYPT = 2;

    int[] getAttributeIDs();

    DataElement getAttributeValue(int id);

    String getConnectionURL(int security, boolean mustBeMaster);

    RemoteDevice getHostDevice();

    boolean populateRecord(int[] ids) throws IOException;

    boolean setAttributeValue(int id, DataElement value);

    void setDeviceServiceClasses(int classes);
}
