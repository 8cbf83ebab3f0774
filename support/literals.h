#pragma once

#include <QString>

// The u"text"_s literal, whose suffix clashes with nothing.
using namespace Qt::StringLiterals;
