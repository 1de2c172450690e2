package javax.microedition.location;

import java.util.Vector;

/** A landmark as a store has it. The game sees only copies, so its changes count when it asks for an update. */
final class StoredLandmark {
    final LandmarkStore store;
    final Vector categories = new Vector();
    Landmark values;

    StoredLandmark(LandmarkStore store) {
        this.store = store;
    }

    Landmark copyOf(Landmark source) {
        QualifiedCoordinates place = source.getQualifiedCoordinates();
        if (place != null) {
            place = new QualifiedCoordinates(place.getLatitude(), place.getLongitude(), place.getAltitude(),
                    place.getHorizontalAccuracy(), place.getVerticalAccuracy());
        }
        AddressInfo address = null;
        if (source.getAddressInfo() != null) {
            address = new AddressInfo();
            System.arraycopy(source.getAddressInfo().fields, 0, address.fields, 0, address.fields.length);
        }
        Landmark copy = new Landmark(source.getName(), source.getDescription(), place, address);
        copy.stored = this;
        return copy;
    }
}
