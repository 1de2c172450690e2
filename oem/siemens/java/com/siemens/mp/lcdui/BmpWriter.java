package com.siemens.mp.lcdui;

/** Writes a Windows bitmap of 24 bits a pixel. */
final class BmpWriter {
    private static final int FILE_HEADER_SIZE = 14;
    private static final int INFO_HEADER_SIZE = 40;
    private static final int PIXELS_START = FILE_HEADER_SIZE + INFO_HEADER_SIZE;

    private BmpWriter() {
    }

    static byte[] encode(int[] argb, int width, int height) {
        int rowSize = (3 * width + 3) / 4 * 4;
        byte[] bmp = new byte[PIXELS_START + rowSize * height];
        bmp[0] = 'B';
        bmp[1] = 'M';
        int onePlaneOf24Bits = 24 << 16 | 1;
        int[] fields = {bmp.length, 0, PIXELS_START, INFO_HEADER_SIZE, width, height, onePlaneOf24Bits};
        for (int i = 0; i < fields.length; i++) {
            put(bmp, 2 + 4 * i, fields[i], 4);
        }
        for (int i = 0; i < argb.length; i++) {
            put(bmp, PIXELS_START + (height - 1 - i / width) * rowSize + i % width * 3, argb[i], 3);
        }
        return bmp;
    }

    private static void put(byte[] bytes, int offset, int value, int size) {
        for (int i = 0; i < size; i++) {
            bytes[offset + i] = (byte) (value >> 8 * i);
        }
    }
}
