package javax.microedition.location;

import java.io.IOException;
import java.util.Enumeration;
import java.util.Vector;

/** The phone has only the default store. It starts empty, and lasts until the game ends. */
public class LandmarkStore {
    private static final LandmarkStore DEFAULT = new LandmarkStore();

    private final Vector landmarks = new Vector();
    private final Vector categories = new Vector();

    private LandmarkStore() {
    }

    public static LandmarkStore getInstance(String storeName) {
        return storeName == null ? DEFAULT : null;
    }

    public static String[] listLandmarkStores() throws IOException {
        return null;
    }

    public static void createLandmarkStore(String storeName) throws IOException, LandmarkException {
        throw new LandmarkException("the phone has only its default store, and not " + required(storeName));
    }

    public static void deleteLandmarkStore(String storeName) throws IOException, LandmarkException {
        createLandmarkStore(storeName);
    }

    public synchronized Enumeration getCategories() {
        return categories.elements();
    }

    public synchronized void addCategory(String categoryName) throws LandmarkException, IOException {
        if (categories.contains(required(categoryName))) {
            throw new IllegalArgumentException("there is already a category " + categoryName);
        }
        categories.addElement(categoryName);
    }

    public synchronized void deleteCategory(String categoryName) throws LandmarkException, IOException {
        categories.removeElement(required(categoryName));
        for (int i = 0; i < landmarks.size(); i++) {
            storedAt(i).categories.removeElement(categoryName);
        }
    }

    public synchronized void addLandmark(Landmark landmark, String category) throws IOException {
        boolean isNew = !owns(landmark);
        if (category != null && !categories.contains(category)) {
            throw new IllegalArgumentException("there is no category " + category);
        }
        if (isNew) {
            landmark.stored = new StoredLandmark(this);
        }
        StoredLandmark stored = landmark.stored;
        if (!landmarks.contains(stored)) {
            stored.values = stored.copyOf(landmark);
            landmarks.addElement(stored);
        }
        if (category != null && !stored.categories.contains(category)) {
            stored.categories.addElement(category);
        }
    }

    public synchronized void updateLandmark(Landmark landmark) throws IOException, LandmarkException {
        if (!landmarks.contains(landmark.stored)) {
            throw new LandmarkException("the landmark is not in this store");
        }
        landmark.stored.values = landmark.stored.copyOf(landmark);
    }

    public synchronized void deleteLandmark(Landmark landmark) throws IOException, LandmarkException {
        if (!owns(landmark)) {
            throw new LandmarkException("the landmark does not belong to this store");
        }
        landmarks.removeElement(landmark.stored);
        landmark.stored.categories.removeAllElements();
    }

    public synchronized void removeLandmarkFromCategory(Landmark landmark, String category) throws IOException {
        required(category);
        if (owns(landmark)) {
            landmark.stored.categories.removeElement(category);
        }
    }

    public Enumeration getLandmarks() throws IOException {
        return getLandmarks(null, null);
    }

    public Enumeration getLandmarks(String category, String name) throws IOException {
        Vector found = copiesIn(category);
        for (int i = found.size() - 1; i >= 0 && name != null; i--) {
            if (!name.equals(((Landmark) found.elementAt(i)).getName())) {
                found.removeElementAt(i);
            }
        }
        return found.isEmpty() ? null : found.elements();
    }

    public Enumeration getLandmarks(String category, double minLatitude, double maxLatitude, double minLongitude,
            double maxLongitude) throws IOException {
        if (Coordinates.checkedLatitude(minLatitude) > Coordinates.checkedLatitude(maxLatitude)) {
            throw new IllegalArgumentException("the latitudes are the wrong way round");
        }
        boolean wraps = Coordinates.checkedLongitude(minLongitude) > Coordinates.checkedLongitude(maxLongitude);
        Vector found = copiesIn(category);
        for (int i = found.size() - 1; i >= 0; i--) {
            Coordinates place = ((Landmark) found.elementAt(i)).getQualifiedCoordinates();
            boolean inside = place != null && place.getLatitude() >= minLatitude && place.getLatitude() <= maxLatitude
                    && (wraps ? place.getLongitude() >= minLongitude || place.getLongitude() <= maxLongitude
                            : place.getLongitude() >= minLongitude && place.getLongitude() <= maxLongitude);
            if (!inside) {
                found.removeElementAt(i);
            }
        }
        return found.isEmpty() ? null : found.elements();
    }

    private synchronized Vector copiesIn(String category) {
        Vector copies = new Vector();
        for (int i = 0; i < landmarks.size(); i++) {
            StoredLandmark stored = storedAt(i);
            if (category == null || stored.categories.contains(category)) {
                copies.addElement(stored.copyOf(stored.values));
            }
        }
        return copies;
    }

    private StoredLandmark storedAt(int index) {
        return (StoredLandmark) landmarks.elementAt(index);
    }

    private boolean owns(Landmark landmark) {
        return landmark.stored != null && landmark.stored.store == this;
    }

    private static String required(String name) {
        if (name == null) {
            throw new NullPointerException("name");
        }
        return name;
    }
}
