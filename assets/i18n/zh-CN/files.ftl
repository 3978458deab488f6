## Stored files

file-trouble = 有文件无法读取
file-failed = { $path }：{ $cause }
file-newer = { $path } 来自更新版本的牌友，未作改动。
file-in-use = { $path } 正被另一个牌友程序使用。
file-set-aside = 有个文件已损坏，已另存为 { $path }（{ $cause }）。
io-not-found = 找不到这个文件或文件夹
io-denied = 没有权限
io-full = 磁盘已满
io-folder = 这是一个文件夹
io-port-in-use = 端口已被占用
io-not-our-address = 这不是本机的地址
