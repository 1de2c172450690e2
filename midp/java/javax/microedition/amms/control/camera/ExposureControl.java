package javax.microedition.amms.control.camera;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface ExposureControl extends Control {
    int getExposureCompensation();

    int getExposureTime();

    int getExposureValue();

    int getFStop();

    int getISO();

    String getLightMetering();

    int getMaxExposureTime();

    int getMinExposureTime();

    int[] getSupportedExposureCompensations();

    int[] getSupportedFStops();

    int[] getSupportedISOs();

    String[] getSupportedLightMeterings();

    void setExposureCompensation(int ec) throws MediaException;

    int setExposureTime(int time) throws MediaException;

    void setFStop(int aperture) throws MediaException;

    void setISO(int iso) throws MediaException;

    void setLightMetering(String metering);
}
