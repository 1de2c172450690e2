package com.nokia.mid.ui.multipointtouch;

public interface MultipointTouchListener {
    void pointersChanged(int[] pointerIds);
}
