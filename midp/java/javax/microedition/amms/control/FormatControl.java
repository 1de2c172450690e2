package javax.microedition.amms.control;

import javax.microedition.media.Control;
import javax.microedition.media.MediaException;

public interface FormatControl extends Control {
    int METADATA_NOT_SUPPORTED = 0;
    int METADATA_SUPPORTED_FIXED_KEYS = 1;
    int METADATA_SUPPORTED_FREE_KEYS = 2;
    String PARAM_BITRATE = "bitrate";
    String PARAM_BITRATE_TYPE = "bitrate type";
    String PARAM_FRAMERATE = "frame rate";
    String PARAM_QUALITY = "quality";
    String PARAM_SAMPLERATE = "sample rate";
    String PARAM_VERSION_TYPE = "version type";

    int getEstimatedBitRate() throws MediaException;

    String getFormat();

    int getIntParameterValue(String parameter);

    boolean getMetadataOverride();

    int getMetadataSupportMode();

    String getStrParameterValue(String parameter);

    String[] getSupportedFormats();

    int[] getSupportedIntParameterRange(String parameter);

    String[] getSupportedIntParameters();

    String[] getSupportedMetadataKeys();

    String[] getSupportedStrParameters();

    String[] getSupportedStrParameterValues(String parameter);

    void setFormat(String format);

    void setMetadata(String key, String value) throws MediaException;

    void setMetadataOverride(boolean override);

    int setParameter(String parameter, int value);

    void setParameter(String parameter, String value);
}
