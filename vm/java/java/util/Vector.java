package java.util;

public class Vector {
    protected Object[] elementData;
    protected int elementCount;
    protected int capacityIncrement;

    public Vector(int capacity, int capacityIncrement) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        }
        elementData = new Object[capacity];
        this.capacityIncrement = capacityIncrement;
    }

    public Vector(int capacity) {
        this(capacity, 0);
    }

    public Vector() {
        elementData = new Object[10];
    }

    public synchronized void copyInto(Object[] array) {
        System.arraycopy(elementData, 0, array, 0, elementCount);
    }

    public synchronized void trimToSize() {
        reallocate(elementCount);
    }

    public synchronized void ensureCapacity(int minimum) {
        if (minimum > elementData.length) {
            grow(minimum);
        }
    }

    public synchronized void setSize(int size) {
        if (size < 0) {
            throw new ArrayIndexOutOfBoundsException(size);
        }
        if (size > elementData.length) {
            grow(size);
        }
        forgetFrom(size);
    }

    public int capacity() {
        return elementData.length;
    }

    public int size() {
        return elementCount;
    }

    public boolean isEmpty() {
        return elementCount == 0;
    }

    public Enumeration elements() {
        return new VectorEnumeration(this);
    }

    public boolean contains(Object element) {
        return indexOf(element, 0) >= 0;
    }

    public int indexOf(Object element) {
        return indexOf(element, 0);
    }

    public synchronized int indexOf(Object element, int from) {
        for (int i = from; i < elementCount; i++) {
            if (element == null ? elementData[i] == null : element.equals(elementData[i])) {
                return i;
            }
        }
        return -1;
    }

    public int lastIndexOf(Object element) {
        return lastIndexOf(element, elementCount - 1);
    }

    public synchronized int lastIndexOf(Object element, int from) {
        if (from >= elementCount) {
            throw new IndexOutOfBoundsException(from + " >= " + elementCount);
        }
        for (int i = from; i >= 0; i--) {
            if (element == null ? elementData[i] == null : element.equals(elementData[i])) {
                return i;
            }
        }
        return -1;
    }

    public synchronized Object elementAt(int index) {
        if (index >= elementCount) {
            throw outOfRange(index);
        }
        return elementData[index];
    }

    public synchronized Object firstElement() {
        if (elementCount == 0) {
            throw new NoSuchElementException();
        }
        return elementData[0];
    }

    public synchronized Object lastElement() {
        if (elementCount == 0) {
            throw new NoSuchElementException();
        }
        return elementData[elementCount - 1];
    }

    public synchronized void setElementAt(Object element, int index) {
        if (index >= elementCount) {
            throw outOfRange(index);
        }
        elementData[index] = element;
    }

    public synchronized void removeElementAt(int index) {
        if (index < 0 || index >= elementCount) {
            throw outOfRange(index);
        }
        int last = --elementCount;
        if (index < last) {
            System.arraycopy(elementData, index + 1, elementData, index, last - index);
        }
        elementData[last] = null;
    }

    public synchronized void insertElementAt(Object element, int index) {
        if (index > elementCount) {
            throw outOfRange(index);
        }
        if (elementCount == elementData.length) {
            grow(elementCount + 1);
        }
        System.arraycopy(elementData, index, elementData, index + 1, elementCount - index);
        elementData[index] = element;
        elementCount++;
    }

    public synchronized void addElement(Object element) {
        if (elementCount == elementData.length) {
            grow(elementCount + 1);
        }
        elementData[elementCount++] = element;
    }

    public synchronized boolean removeElement(Object element) {
        int index = indexOf(element);
        if (index < 0) {
            return false;
        }
        removeElementAt(index);
        return true;
    }

    public synchronized void removeAllElements() {
        forgetFrom(0);
    }

    public synchronized String toString() {
        StringBuffer text = new StringBuffer("[");
        for (int i = 0; i < elementCount; i++) {
            text.append(i > 0 ? ", " : "").append(elementData[i]);
        }
        return text.append(']').toString();
    }

    private void forgetFrom(int size) {
        Object[] elements = elementData;
        for (int i = elementCount - 1; i >= size; i--) {
            elements[i] = null;
        }
        elementCount = size;
    }

    private void grow(int minimum) {
        int capacity = elementData.length;
        reallocate(Math.max(minimum, capacity + (capacityIncrement > 0 ? capacityIncrement : capacity)));
    }

    private void reallocate(int capacity) {
        Object[] elements = new Object[capacity];
        System.arraycopy(elementData, 0, elements, 0, elementCount);
        elementData = elements;
    }

    private RuntimeException outOfRange(int index) {
        return new ArrayIndexOutOfBoundsException(index + (index < 0 ? " < 0" : " >= " + elementCount));
    }
}
