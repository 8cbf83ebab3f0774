#pragma once

// The functions whose last bit differs between C libraries. These use only + - * and /, which do not.

namespace brick::script::maths {

float sin(float angle);
float cos(float angle);
float tan(float angle);
float asin(float x);
float acos(float x);
float atan2(float y, float x);
float exp(float x);
float log(float x);
float log2(float x);
float log10(float x);
float pow(float base, float exponent);

} // namespace brick::script::maths
