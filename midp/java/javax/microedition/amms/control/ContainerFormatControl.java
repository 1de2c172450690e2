package javax.microedition.amms.control;

public interface ContainerFormatControl extends FormatControl {
    void setFormat(String format);
}
