softkey_sample(storage)
