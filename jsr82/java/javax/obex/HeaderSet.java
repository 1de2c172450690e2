package javax.obex;

import java.io.IOException;

public interface HeaderSet {
    int NAME = 0x01;
    int DESCRIPTION = 0x05;
    int TYPE = 0x42;
    int TIME_ISO_8601 = 0x44;
    int TARGET = 0x46;
    int HTTP = 0x47;
    int WHO = 0x4A;
    int APPLICATION_PARAMETER = 0x4C;
    int OBJECT_CLASS = 0x4F;
    int COUNT = 0xC0;
    int LENGTH = 0xC3;
    int TIME_4_BYTE = 0xC4;

    void createAuthenticationChallenge(String realm, boolean needsUserName, boolean fullAccess);

    Object getHeader(int id) throws IOException;

    int[] getHeaderList() throws IOException;

    int getResponseCode() throws IOException;

    void setHeader(int id, Object value);
}
