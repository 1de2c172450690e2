package javax.microedition.sip;

/** Lets the probe be compiled against an API that Softkey lacks. */
public class SipAddress {
}
