package com.mascotcapsule.micro3d.v3;

/** Lets the probe be compiled against an API that Softkey lacks. */
public class Effect3D {
}
