package javax.bluetooth;

public interface DiscoveryListener {
    int INQUIRY_COMPLETED = 0;
    int SERVICE_SEARCH_COMPLETED = 1;
    int SERVICE_SEARCH_TERMINATED = 2;
    int SERVICE_SEARCH_ERROR = 3;
    int SERVICE_SEARCH_NO_RECORDS = 4;
    int INQUIRY_TERMINATED = 5;
    int SERVICE_SEARCH_DEVICE_NOT_REACHABLE = 6;
    int INQUIRY_ERROR = 7;

    void deviceDiscovered(RemoteDevice device, DeviceClass deviceClass);

    void inquiryCompleted(int outcome);

    void servicesDiscovered(int transaction, ServiceRecord[] records);

    void serviceSearchCompleted(int transaction, int outcome);
}
