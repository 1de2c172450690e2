package com.siemens.mp.media;

public interface Control {
}
