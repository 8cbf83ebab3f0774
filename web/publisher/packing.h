#pragma once

#include <QString>

namespace brick::web {

/// `bytes` in zlib's format, as text that needs no escapes in JSON or HTML. It is Ascii85 with other digits:
/// the characters from ( to ~, without < and the backslash. Base 64 would be 7% longer.
QString packed(const QByteArray& bytes);

/// An archive of one file. The same file always gives the same bytes.
QByteArray zipOf(const QByteArray& name, const QByteArray& content);
/// Whether zipOf() made `archive`, for a file called `name`.
bool isZipOf(const QByteArray& name, const QByteArray& archive);

} // namespace brick::web
