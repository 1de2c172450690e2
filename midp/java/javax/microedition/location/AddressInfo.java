package javax.microedition.location;

public class AddressInfo {
    public static final int EXTENSION = 1;
    public static final int STREET = 2;
    public static final int POSTAL_CODE = 3;
    public static final int CITY = 4;
    public static final int COUNTY = 5;
    public static final int STATE = 6;
    public static final int COUNTRY = 7;
    public static final int COUNTRY_CODE = 8;
    public static final int DISTRICT = 9;
    public static final int BUILDING_NAME = 10;
    public static final int BUILDING_FLOOR = 11;
    public static final int BUILDING_ROOM = 12;
    public static final int BUILDING_ZONE = 13;
    public static final int CROSSING1 = 14;
    public static final int CROSSING2 = 15;
    public static final int URL = 16;
    public static final int PHONE_NUMBER = 17;

    final String[] fields = new String[PHONE_NUMBER];

    public AddressInfo() {
    }

    public String getField(int field) {
        return fields[indexOf(field)];
    }

    public void setField(int field, String value) {
        fields[indexOf(field)] = value;
    }

    private static int indexOf(int field) {
        if (field < EXTENSION || field > PHONE_NUMBER) {
            throw new IllegalArgumentException("address field " + field);
        }
        return field - EXTENSION;
    }
}
