package com.mascotcapsule.micro3d.v3;

import java.io.IOException;
import softkey.vm.Machine;

/** The refusals that the classes share. */
final class Checks {
    private Checks() {
    }

    static void require(boolean condition, String fault) {
        if (!condition) {
            throw new IllegalArgumentException(fault);
        }
    }

    static void notNull(Object object) {
        if (object == null) {
            throw new NullPointerException();
        }
    }

    static void noneNull(Object[] objects) {
        for (int i = 0; i < objects.length; i++) {
            notNull(objects[i]);
        }
    }

    static byte[] resource(String name) throws IOException {
        byte[] data = Machine.readResource(name);
        if (data == null) {
            throw new IOException("no such resource: " + name);
        }
        return data;
    }
}
