package com.motorola.funlight;

public class FunLightException extends RuntimeException {
    public FunLightException() {
    }

    public FunLightException(String message) {
        super(message);
    }
}
