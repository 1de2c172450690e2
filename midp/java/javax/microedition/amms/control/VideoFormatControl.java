package javax.microedition.amms.control;

public interface VideoFormatControl extends FormatControl {
}
