package javax.obex;

public interface Authenticator {
    PasswordAuthentication onAuthenticationChallenge(String realm, boolean needsUserName, boolean fullAccess);

    byte[] onAuthenticationResponse(byte[] userName);
}
