package com.nokia.mid.ui;

public class FileSelectDetail {
    public String url;
    public String displayName;
    public String mimeType;
    public long size;

    public FileSelectDetail() {
    }
}
