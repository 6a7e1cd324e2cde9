/* Stands in for <malloc.h>, which macOS lacks. */
#include <alloca.h>
#include <stdlib.h>
