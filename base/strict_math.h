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

}  // namespace softkey::strict
