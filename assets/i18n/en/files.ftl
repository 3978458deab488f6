## Stored files

file-trouble = A file could not be read
file-failed = { $path }: { $cause }
file-newer = { $path } is from a newer Paiyou, and has been left alone.
file-in-use = { $path } is in use by another Paiyou.
file-set-aside = A damaged file has been kept as { $path } ({ $cause }).
io-not-found = there is no such file or folder
io-denied = access is denied
io-full = the disk is full
io-folder = it is a folder
io-port-in-use = the port is in use
io-not-our-address = that is not an address of this computer
