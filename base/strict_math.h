#pragma once

// Trigonometry with the bits of Java's StrictMath. Java fixes the polynomials and the order of operations (those of
// fdlibm 5.3), so nothing here may be reassociated. The C library differs in the last bit, and from one processor to
// the next, which would break replay.
namespace softkey::strict {

double sin(double x);
double cos(double x);
double tan(double x);
double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

// CLDC lacks these three, so they need only be close, and the same everywhere. They are good to 13 digits.
double exp(double x);
double log(double x);
// The base may not be negative. Anything to the power of zero is one.
double pow(double base, double exponent);

}  // namespace softkey::strict
