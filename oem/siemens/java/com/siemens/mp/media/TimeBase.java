package com.siemens.mp.media;

public interface TimeBase {
    long getTime();
}
