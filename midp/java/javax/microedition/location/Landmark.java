package javax.microedition.location;

public class Landmark {
    /** Where it was last stored or read from, or null. */
    StoredLandmark stored;

    private String name;
    private String description;
    private QualifiedCoordinates qualifiedCoordinates;
    private AddressInfo addressInfo;

    public Landmark(String name, String description, QualifiedCoordinates coordinates, AddressInfo addressInfo) {
        setName(name);
        this.description = description;
        qualifiedCoordinates = coordinates;
        this.addressInfo = addressInfo;
    }

    public String getName() {
        return name;
    }

    public void setName(String name) {
        if (name == null) {
            throw new NullPointerException("name");
        }
        this.name = name;
    }

    public String getDescription() {
        return description;
    }

    public void setDescription(String description) {
        this.description = description;
    }

    public QualifiedCoordinates getQualifiedCoordinates() {
        return qualifiedCoordinates;
    }

    public void setQualifiedCoordinates(QualifiedCoordinates qualifiedCoordinates) {
        this.qualifiedCoordinates = qualifiedCoordinates;
    }

    public AddressInfo getAddressInfo() {
        return addressInfo;
    }

    public void setAddressInfo(AddressInfo addressInfo) {
        this.addressInfo = addressInfo;
    }
}
