package com.siemens.mp.media;

public interface Player extends Controllable {
    int CLOSED = 0;
    int PREFETCHED = 300;
    int REALIZED = 200;
    int STARTED = 400;
    long TIME_UNKNOWN = -1;
    int UNREALIZED = 100;

    void addPlayerListener(PlayerListener listener);

    void close();

    void deallocate();

    String getContentType();

    long getDuration();

    long getMediaTime();

    int getState();

    TimeBase getTimeBase();

    void prefetch() throws MediaException;

    void realize() throws MediaException;

    void removePlayerListener(PlayerListener listener);

    void setLoopCount(int count);

    long setMediaTime(long micros) throws MediaException;

    void setTimeBase(TimeBase master) throws MediaException;

    void start() throws MediaException;

    void stop() throws MediaException;
}
