package javax.microedition.amms.control.tuner;

import java.util.Date;
import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface RDSControl extends Control {
    String RADIO_CHANGED = "radio_changed";
    String RDS_NEW_ALARM = "RDS_ALARM";
    String RDS_NEW_DATA = "RDS_NEW_DATA";

    boolean getAutomaticSwitching();

    boolean getAutomaticTA();

    Date getCT();

    int[] getFreqsByPTY(short PTY);

    int[][] getFreqsByTA(boolean TA);

    short getPI();

    String getPS();

    String[] getPSByPTY(short PTY);

    String[] getPSByTA(boolean TA);

    short getPTY();

    String getPTYString(boolean longer);

    String getRT();

    boolean getTA();

    boolean getTP();

    boolean isRDSSignal();

    void setAutomaticSwitching(boolean automatic) throws MediaException;

    void setAutomaticTA(boolean automatic) throws MediaException;
}
