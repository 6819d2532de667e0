/* The release. Packaging reads it from here. */
#ifndef API_VERSION_H
#define API_VERSION_H

#define BASTIDE_VERSION "2.0.0"

#endif
