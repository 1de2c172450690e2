package com.nokia.mid.ui;

public interface TextEditorExtensionAccess {
    TextEditorTouchControl getTouchControl();
}
