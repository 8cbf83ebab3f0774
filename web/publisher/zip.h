#pragma once

#include <QByteArray>

namespace brick::web {

/// `bytes` in zlib's format, which browsers call "deflate".
QByteArray deflated(const QByteArray& bytes);

/// An archive of one file. The same file always gives the same bytes.
QByteArray zipOf(const QByteArray& name, const QByteArray& content);
/// Whether zipOf() made `archive`, for a file called `name`.
bool isZipOf(const QByteArray& name, const QByteArray& archive);

} // namespace brick::web
