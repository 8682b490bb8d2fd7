# Indonesian. Written for wordlebot; MIT. README.md explains the format.
win:
  - ['(kamu|anda|kau) (menang(?! (hadiah|undian|\d+)\b)|berhasil(?=\W*$|!| (menebak|menemukan) (kata|jawaban)\w*))|tebakan(mu| kamu| anda) benar(?=\W*$|!)|^\W*(selamat|menang)(?= ?!)', 'Selamat, kamu menang!', 'Selamat datang!']
loss:
  - ['(kamu|anda|kau) (kalah|gagal menebak)|kesempatan(mu| kamu| anda)? (sudah |telah )?habis|kehabisan (kesempatan|tebakan)', 'Kamu kalah', 'Sisa 2 kesempatan']
answer:
  - ['(jawabannya|katanya|(kata|jawaban) yang benar)( adalah|(?= ?:))|jawaban(?= ?: ?\w+\W*$)', 'Jawabannya adalah RUMAH', 'Temukan jawabannya']
others:
  - ['kemarin|(minggu|pekan|bulan|tahun) lalu|kata sebelumnya|(pemain|pemenang) (terbaik|minggu|bulan)|papan peringkat|hadiah|undian|(jika|kalau|bila|apabila|ketika)', 'Pemain terbaik bulan ini', 'Kata hari ini']
not_a_word:
  - ['tidak (ada|terdapat) (di |dalam ){1,2}(kamus|daftar|kbbi)|tidak (ditemukan|valid|dikenal|terdaftar)|bukan kata|kata tidak ada', 'Kata tidak ada dalam kamus', 'Huruf tidak ada dalam kata']
rules:
  - ['(me)?[nt]ebak\w*|huruf\w*|kesempatan|cara (ber)?main|kata rahasia', 'Cara bermain', 'Rebut kastel']
length:
  - ['([3-9]|1[01]) huruf', 'Kata 5 huruf', 'Ada 26 huruf']
familiar:
  - ['bisa|silakan|karena|tebak\w*|coba|akun|kesempatan|situs|tampilan|kamu punya|yuk|nggak', 'Silakan coba tampilan baru', 'Sila cuba paparan baharu']
money:
  - ['(mem|pem|di)beli\w*|beli (sekarang|\d+|koin|paket|lebih|kesempatan)|^\W*beli|(mem|pem|di|ber)?bayar\w*|harga\w*|biaya\w*|rp ?\d*|rupiah|koin|(per|setiap|tiap) (bulan|tahun)|bulanan|tahunan|penawaran|diskon|pesanan|donasi|traktir|buka kunci|hadiah', 'Beli kesempatan tambahan', 'Satu kata per hari']
  - ['(ber)?langganan\w*|(di|mem)?perpanjang\w*|uji coba|coba gratis|keanggotaan|(di|me|pe)?[nt]agih\w*|kartu (kredit|debit|anda)|saldo|dompet|pulsa (anda|kamu)', 'Langganan akan diperpanjang', 'Coba kata lain']
terms:
  - ['syarat|persyaratan|ketentuan|privasi|kebijakan|setuju\w*|menyetujui|persetujuan|perjanjian|kuki|data (pribadi|anda|kamu)|pihak ketiga|mitra|pelacakan|notifikasi|izin(kan)?|unduh\w*', 'Dengan melanjutkan, Anda menyetujui', 'Huruf ketiga']
account:
  - ['akun\w*|masuk (dengan|ke akun|untuk|atau)|^\W*(masuk|daftar|keluar)(?=\W*$)|(silakan|harap) masuk|daftar (sekarang|gratis|dengan)|mendaftar|pendaftaran|lanjutkan (dengan|sebagai)|kata sandi|nomor (telepon|hp|ponsel)', 'Buat akun', 'Masukkan kata dari daftar kata']
erasing:
  - ['(meng|di)?(hapus|reset|atur ulang|kehilangan) (\w+ ){0,3}(kemajuan|progres|statistik|data|riwayat|permainan|skor|semua)\w*|akan (hilang|dihapus|terhapus|direset)|tidak (dapat|bisa) (dibatalkan|dikembalikan)|permanen|(anda|kamu) yakin|dari (awal|nol)', 'Hapus semua statistik?', 'Kamu bisa menghapus huruf']
spoiling:
  - ['menyerah|nyerah|(akhiri|mengakhiri|tinggalkan|keluar dari) permainan|(lihat|melihat|tampilkan|buka|ungkap) jawaban\w*|(gunakan|pakai|butuh|mau) petunjuk(?=.{0,30}\?)', 'Mau menyerah?', 'Warna memberi petunjuk']
advert:
  - ['iklan\w*|bersponsor|disponsori', 'Iklan', 'Tambahkan huruf']
keeping:
  - ['simpan|menyimpan|pertahankan|tetap|pulihkan|(me)?lanjutkan|batalkan', 'Simpan statistik?', 'Mau buletin kami?']
commits:
  - ['terima(?! kasih)|aktifkan|^\W*i?ya(?=\W*$| ?[,!])|konfirmasi|gabung|bagikan|petunjuk|jawaban|hapus', 'Terima semua', 'Tidak, terima kasih']
decline:
  - ['tolak( (semua|cookie|kuki))*|hanya (cookie |kuki )?yang (diperlukan|penting|wajib)|tidak (terima kasih|sekarang|setuju|tertarik)|jangan izinkan|(mungkin |ingatkan )?nanti( saja)?|lain kali|lewati|batal|(lanjutkan|main) sebagai tamu', 'Tolak semua', 'Bayar nanti']
no:
  - ['tidak|nggak', 'Tidak', 'Ya']
close:
  - ['tutup( (iklan|jendela|pesan))?|lewati iklan', 'Tutup', 'Tutup akun']
proceed:
  - ['(saya )?(mengerti|paham)|lanjut|lanjutkan|baik|berikutnya', 'Mengerti', 'Lanjut bayar']
start:
  - ['(ayo )?(mulai|main|mainkan|bermain)( (main|bermain|permainan|sekarang))?', 'Mulai bermain', 'Mulai uji coba']
new_game:
  - ['(permainan|kata|game) baru|(main|coba) lagi|kata berikutnya', 'Main lagi', 'Penawaran baru']
submit:
  - ['kirim|tebak|periksa|cek', 'Tebak', 'Kirim masukan']
backspace:
  - ['hapus', 'Hapus', 'Hapus akun']
