## Stored files

file-trouble = 有檔案無法讀取
file-failed = { $path }：{ $cause }
file-newer = { $path } 來自更新版本的牌友，未作改動。
file-in-use = { $path } 正被另一個牌友程式使用。
file-set-aside = 有個檔案已損壞，已另存為 { $path }（{ $cause }）。
io-not-found = 找不到這個檔案或資料夾
io-denied = 沒有許可權
io-full = 磁碟已滿
io-folder = 這是一個資料夾
io-port-in-use = 埠已被佔用
io-not-our-address = 這不是本機的地址
