package javax.microedition.amms.control;

public interface AudioFormatControl extends FormatControl {
}
