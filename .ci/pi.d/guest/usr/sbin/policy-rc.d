#!/bin/sh
# Keeps the package from starting the service, which would only cost the tests minutes.
exit 101
