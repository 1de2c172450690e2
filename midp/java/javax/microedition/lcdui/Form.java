package javax.microedition.lcdui;

public class Form extends Screen {
    private ItemStateListener stateListener;

    public Form(String title) {
        this(title, null);
    }

    public Form(String title, Item[] items) {
        super(title);
        synchronized (Window.LOCK) {
            try {
                for (int i = 0; items != null && i < items.length; i++) {
                    insertItem(i, items[i]);
                }
            } catch (RuntimeException refused) {
                releaseItems();
                throw refused;
            }
        }
    }

    public int append(Item item) {
        return appendItem(item);
    }

    public int append(String text) {
        if (text == null) {
            throw new NullPointerException("text");
        }
        return appendItem(new StringItem(null, text));
    }

    public int append(Image image) {
        if (image == null) {
            throw new NullPointerException("image");
        }
        return appendItem(new ImageItem(null, image, Item.LAYOUT_DEFAULT, null));
    }

    public void insert(int index, Item item) {
        synchronized (Window.LOCK) {
            insertItem(index, item);
        }
    }

    public void set(int index, Item item) {
        synchronized (Window.LOCK) {
            Item[] items = page.items;
            ArrayEdits.checkIndex(index, items.length);
            adopt(item);
            items[index].owner = null;
            page.setItems((Item[]) ArrayEdits.replace(items, index, item, new Item[items.length]));
        }
    }

    public void delete(int index) {
        synchronized (Window.LOCK) {
            Item[] items = page.items;
            ArrayEdits.checkIndex(index, items.length);
            items[index].owner = null;
            page.setItems((Item[]) ArrayEdits.remove(items, index, new Item[items.length - 1]));
        }
    }

    public void deleteAll() {
        synchronized (Window.LOCK) {
            releaseItems();
        }
    }

    public Item get(int index) {
        Item[] items = page.items;
        ArrayEdits.checkIndex(index, items.length);
        return items[index];
    }

    public int size() {
        return page.items.length;
    }

    public int getWidth() {
        return areaWidth();
    }

    public int getHeight() {
        return areaHeight();
    }

    public void setItemStateListener(ItemStateListener listener) {
        stateListener = listener;
    }

    final int screenKind() {
        return KIND_FORM;
    }

    final void onItemEdited(Item item) {
        ItemStateListener listener = stateListener;
        if (listener != null) {
            listener.itemStateChanged(item);
        }
    }

    private int appendItem(Item item) {
        synchronized (Window.LOCK) {
            int index = page.items.length;
            insertItem(index, item);
            return index;
        }
    }

    private void insertItem(int index, Item item) {
        Item[] items = page.items;
        ArrayEdits.checkIndex(index, items.length + 1);
        adopt(item);
        if (index == items.length) {
            page.append(item);
        } else {
            page.setItems((Item[]) ArrayEdits.insert(items, index, item, new Item[items.length + 1]));
        }
    }

    private void adopt(Item item) {
        if (item.owner != null) {
            throw new IllegalStateException("the item is already in a Form or an Alert");
        }
        item.owner = this;
    }

    private void releaseItems() {
        for (int i = 0; i < page.items.length; i++) {
            page.items[i].owner = null;
        }
        page.setItems(new Item[0]);
    }
}
